# Output without a newline is not lost at an uncaught exception.
# level: language
# needs:
# exercises: flush_io
# since:
print("partial", end="")
{}["k"]
