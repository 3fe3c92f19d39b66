#compdef nqueens
eval "$(nqueens completions zsh)"
# That has replaced this function, and the Tab that loaded it still wants an answer.
_nqueens "$@"
