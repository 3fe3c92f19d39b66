# Sourced by the scripts that drive the real window, on a display of its own and with a new home folder.

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait 2>/dev/null; rm -rf "$scratch"' EXIT
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &

# Repeats a command until it succeeds, for a minute at most.
eventually() {
  for _ in $(seq 300); do
    "$@" && return
    sleep 0.2
  done
  echo "gave up on: $*" >&2
  return 1
}

eventually test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY XDG_DATA_HOME=$scratch/data
unset WAYLAND_DISPLAY

# Starts the program with these arguments, and sets $app and $window.
open_window() {
  "$@" &
  app=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name N-Queens | head -n 1)
  sleep 1
  # With no window manager, keys are lost until a window is given the focus.
  xdotool windowfocus --sync "$window"
  sleep 0.5
}

press() {
  xdotool key --delay 100 "$@"
}
