# What the scripts here share. It leaves them at the top of the checkout, with a folder that goes at exit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Name the next part of a script, with the time that has passed.
stage() { echo "== $1 (after $SECONDS s)"; }

install() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

eventually() {
  for _ in $(seq 300); do "$@" && return; sleep 0.2; done
  echo "It never happened: $*" >&2
  return 1
}

start_desktop() {
  Xvfb -displayfd 3 -noreset -screen 0 "$1x24" 3>"$scratch/display" 2>/dev/null &
  eventually test -s "$scratch/display"
  export DISPLAY=":$(cat "$scratch/display")"
  openbox >/dev/null 2>&1 &
  eventually xdotool get_desktop >/dev/null 2>&1
}

title_has() { xdotool getactivewindow getwindowname 2>/dev/null | grep -qF "$1"; }

close_window() {
  xdotool key alt+F4
  wait "$1"
}

# The arguments start the game. It is closed in the middle of a four-peg puzzle, opened again, and won.
play_four_pegs_in_two_sittings() {
  "$@" play four:3 </dev/null &
  eventually title_has "0 / 5 moves"
  xdotool key 1 2 1 3
  eventually title_has "2 / 5 moves"
  close_window $!
  "$@" </dev/null &
  eventually title_has "2 / 5 moves"
  xdotool key 1 4 3 4 2 4
  eventually title_has "Solved"
  close_window $!
}
