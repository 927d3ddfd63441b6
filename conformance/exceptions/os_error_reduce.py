# An OSError puts its file names back among the arguments when reduced.
# level: detail
# needs:
# exercises: OSError_reduce
# since:
print(OSError(1, "s", "f").__reduce__(), OSError(9999, "s", "f", 0, "g").__reduce__(), OSError("a").__reduce__())
