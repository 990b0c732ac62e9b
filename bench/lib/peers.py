"""The other programs. Each is asked one problem at a time, and judged against its label."""
import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from frame import attacker_of, framed
from labels import fits, judge_move
from position import OPPONENT, Unsuitable

BENCH = Path(__file__).resolve().parent.parent


class Unavailable(Exception):
    """A peer is not installed, or has failed. The message says what to do."""


@dataclass
class Result:
    """The verdict is right, wrong, unknown or skipped."""

    verdict: str
    millis: float = 0
    note: str = ""


class JsonProcess:
    """A child that answers each line of JSON with another."""

    def __init__(self, command, log):
        self.log = log
        with open(log, "w") as errors:
            self.child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True
            )

    def ask(self, query):
        try:
            print(json.dumps(query), file=self.child.stdin, flush=True)
            while "warning" in (answer := json.loads(self.child.stdout.readline())):
                pass
            return answer
        except (BrokenPipeError, ValueError):
            last_words = self.log.read_text(errors="replace").strip().splitlines()[-2:]
            raise Unavailable("it stopped: " + " ".join(last_words)) from None

    def close(self):
        self.child.kill()
        self.child.wait()


class GnuGo:
    name = "GNU Go"
    warms_up = False
    # Its GTP reader cuts lines at 1,000 characters.
    MOST_VERTICES = 240

    def __init__(self, options, scratch):
        self.program = shutil.which("gnugo") or shutil.which("/usr/games/gnugo")
        if not self.program:
            raise Unavailable("install it with: apt-get install gnugo")
        self.seconds = options.time
        self.file = scratch / "problem.sgf"

    def solve(self, position, label):
        start = time.perf_counter()
        try:
            if label.get("moves"):
                verdict, note = self.choose_move(position, label)
            elif position.target and label.get("outcome"):
                verdict, note = self.read_status(position, label)
            else:
                raise Unsuitable("no labelled move, nor a marked target with a labelled outcome")
        except subprocess.TimeoutExpired:
            return Result("unknown")
        return Result(verdict, (time.perf_counter() - start) * 1000, note)

    def choose_move(self, position, label):
        allowed = [position.vertex(point) for point in position.box(0) if point not in position.stones]
        if len(allowed) > self.MOST_VERTICES:
            raise Unsuitable("the stones cover too much of the board")
        (move,) = self.ask(position, f"restricted_genmove {position.to_play} {' '.join(allowed)}")
        return judge_move(label, move), move

    def read_status(self, position, label):
        target = position.vertex(position.target)
        attack, defence = self.ask(position, f"owl_attack {target}", f"owl_defend {target}")
        attacked = {"0": "alive|seki", "1": "dead"}.get(attack[0], "ko")
        defended = {"0": "dead", "1": "alive|seki"}.get(defence[0], "ko")
        defends = position.stones[position.target] == position.to_play
        outcome, if_pass = (defended, attacked) if defends else (attacked, defended)
        right = fits(label, "outcome", outcome) and fits(label, "ifPass", if_pass)
        return "right" if right else "wrong", outcome

    def ask(self, position, *commands):
        self.file.write_text(position.sgf())
        done = subprocess.run(
            [self.program, "--mode", "gtp", "--seed", "1", "--infile", self.file],
            input="\n".join(commands) + "\n",
            capture_output=True,
            text=True,
            timeout=self.seconds,
        )
        replies = [line[2:] for line in done.stdout.splitlines() if line.startswith("= ")]
        if len(replies) != len(commands):
            raise Unsuitable("it refused the position")
        return replies

    def close(self):
        pass


class TsumegoJs:
    name = "tsumego.js"
    warms_up = True

    def __init__(self, options, scratch):
        package = BENCH / "node_modules" / "tsumego.js"
        if not shutil.which("node") or not package.is_dir():
            raise Unavailable(
                f"install Node.js 16 or later, then: npm install --no-save --prefix {BENCH} tsumego.js@1.1.0"
            )
        self.millis = options.time * 1000
        self.process = JsonProcess(["node", BENCH / "lib" / "settle.js", package], scratch / "node.log")

    def solve(self, position, label):
        if not position.target:
            raise Unsuitable("no target marked with MA")
        answer = self.process.ask({"sgf": position.sgf(), "millis": self.millis})
        if "refused" in answer:
            raise Unsuitable(answer["refused"])
        if "timedOut" in answer:
            return Result("unknown")
        first, second = answer[position.to_play], answer[OPPONENT[position.to_play]]
        right = fits(label, "outcome", first["outcome"]) and fits(label, "ifPass", second["outcome"])
        verdict = "right" if right else "wrong"
        if right and label.get("moves"):
            verdict = judge_move(label, first["move"] and position.vertex(first["move"]))
        return Result(verdict, answer["millis"], first["outcome"])

    def close(self):
        self.process.close()


class KataGo:
    name = "KataGo"
    warms_up = False
    INSTALL = "micromamba create -p DIR -c conda-forge 'katago=1.16.4=cpu*', then put DIR/bin on PATH"
    CONFIG = """
        numAnalysisThreads = 1
        numSearchThreadsPerAnalysisThread = 1
        numEigenThreadsPerModel = 1
        nnMaxBatchSize = 1
        nnCacheSizePowerOfTwo = 16
        nnMutexPoolSizePowerOfTwo = 10
        maxTime = {seconds}
    """

    def __init__(self, options, scratch):
        program = shutil.which("katago")
        if not program:
            raise Unavailable("install it with: " + self.INSTALL)
        weights = Path(program).resolve().parent.parent / "var" / "katago" / "weights"
        shipped = sorted(weights.glob("*.bin.gz"), key=os.path.getsize)
        model = options.model or (shipped[-1] if shipped else None)
        if not model or not Path(model).is_file():
            raise Unavailable("no network found; name its file with --model")
        config = scratch / "katago.cfg"
        config.write_text(self.CONFIG.format(seconds=options.time))
        self.visits = options.visits
        self.process = JsonProcess([program, "analysis", "-config", config, "-model", model], scratch / "katago.log")
        # It answers once the network is loaded, which is not to be timed.
        self.process.ask({"id": "ready", "action": "query_version"})

    def solve(self, position, label):
        if not label.get("moves"):
            raise Unsuitable("no labelled move")
        stones, room, komi = framed(position, OPPONENT.get(label.get("defender")) or attacker_of(position))
        allowed = {"player": position.to_play, "moves": [position.vertex(point) for point in room], "untilDepth": 1}
        start = time.perf_counter()
        answer = self.process.ask(
            {
                "id": "problem",
                "boardXSize": position.size,
                "boardYSize": position.size,
                "initialStones": [[colour, position.vertex(point)] for point, colour in stones.items()],
                "initialPlayer": position.to_play,
                "moves": [],
                "rules": "chinese",
                "komi": komi,
                "maxVisits": self.visits,
                "allowMoves": [allowed],
            }
        )
        if "error" in answer:
            raise Unsuitable(answer["error"])
        if not answer.get("moveInfos"):
            return Result("unknown")
        move = min(answer["moveInfos"], key=lambda info: info["order"])["move"]
        return Result(judge_move(label, move), (time.perf_counter() - start) * 1000, move)

    def close(self):
        self.process.close()
