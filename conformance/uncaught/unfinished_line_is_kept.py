# Output without a newline is not lost at an uncaught exception.
# level: language
# needs: keyword-arguments
# exercises: flush_io
# since: 3.9
print("partial", end="")
{}["k"]
