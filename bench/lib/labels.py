"""A folder's labels.tsv, and how answers are judged against it."""
import csv
from pathlib import Path


class BadInput(Exception):
    """Its message is for the user."""


def read_text(path):
    try:
        return Path(path).read_text(encoding="utf-8")
    except OSError as failure:
        raise BadInput(f"cannot read {path}: {failure.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"cannot read {path}: it is not UTF-8 text") from None


def read_labels(path):
    """The rows of a labels.tsv, given the file or its folder."""
    path = Path(path)
    table = path / "labels.tsv" if path.is_dir() else path
    rows = list(csv.DictReader(read_text(table).splitlines(), delimiter="\t", restval=""))
    if not rows or not all(row.get("file") for row in rows):
        raise BadInput(f"{table} needs a header, and a row with a 'file' for each problem")
    return rows


def label_key(label):
    return Path(label["file"]).name, str(label.get("index") or 1)


def answer_key(answer):
    return Path(answer["file"]).name, str(answer.get("index", 1))


def fits(label, column, value):
    """An empty cell accepts anything, and 'a|b' either, in the label and in the value."""
    return not label.get(column) or bool(set(label[column].split("|")) & set(value.split("|")))


def judge_proof(label, answer):
    """'right', 'wrong' or 'unknown', for a line of nakade solve --json."""
    if answer.get("status") != "solved" or (label.get("ifPass") and not answer.get("ifPass")):
        return "unknown"
    if not all(fits(label, column, answer.get(column) or "") for column in ("defender", "outcome", "ifPass")):
        return "wrong"
    first = (answer.get("moves") or [None])[0]
    if label.get("moves"):
        return judge_move(label, first)
    settled = label.get("outcome") in ("alive", "seki", "dead") and label["outcome"] == label.get("ifPass")
    return "wrong" if settled and first else "right"


def judge_guess(label, answer):
    """The same, but an answer without a proof is judged by its guess."""
    if answer.get("guess") and label.get("moves"):
        return judge_move(label, answer["guess"])
    return judge_proof(label, answer)


def judge_move(label, vertex):
    return "right" if vertex in label["moves"].split() else "wrong"
