eval "$(nqueens completions bash)"
