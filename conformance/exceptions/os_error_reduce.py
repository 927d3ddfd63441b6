# An OSError puts its file names back among the arguments when reduced.
# level: detail
# needs: builtin OSError
# exercises: OSError_reduce
# since: 3.9
print(OSError(1, "s", "f").__reduce__(), OSError(9999, "s", "f", 0, "g").__reduce__(), OSError("a").__reduce__())
