# shellcheck shell=bash
# Splits the problem sets in $corpus into those to practise on and those that are held out.

# Every Nth file of a set is held out for the benchmarks. Prints those for 0, and the others for 1.
labelled() {
  awk -F '\t' -v set="$corpus/$1" -v n="$2" -v others="$3" \
    'NR > 1 && ((NR - 2) % n > 0) == others { print set "/" $1 }' "$corpus/$1/labels.tsv"
}

of_all_sets() {
  for set in cho-elementary cho-intermediate cho-advanced classics tesuji; do labelled $set 2 "$1"; done
  labelled books 5 "$1"
}

# Sets the array `files` to the problems to practise on. It needs $nakade, and a folder $work.
find_material() {
  local file held_out=()
  files=()
  while read -r file; do files+=("$file"); done < <(of_all_sets 1)
  while read -r file; do held_out+=("$file"); done < <(of_all_sets 0)

  # The other folders repeat some held-out problems, so those twins are left out.
  local others=("$corpus/site" "$corpus/wild" "$corpus"/cho-trees/{intermediate,advanced}-*.sgf)
  { "$nakade" duplicates --json "${held_out[@]}" "${others[@]}" || true; } |
    grep -F -f <(printf '"%s"\n' "${held_out[@]}") | grep -o '"file":"[^"]*' | cut -d '"' -f 4 >"$work/twins"
  while read -r file; do files+=("$file"); done < <(
    find "${others[@]}" -name '*.sgf' | sort | grep -v -x -F -f "$work/twins"
  )
}
