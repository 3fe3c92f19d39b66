#compdef nqueens
eval "$(nqueens completions zsh)"
