nqueens completions fish | source
