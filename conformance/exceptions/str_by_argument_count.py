# str is empty, the one argument, or the tuple.
# level: language
# needs:
# exercises: BaseException_str
# since:
print([str(Exception()), str(Exception("a")), str(Exception(1)), str(Exception("a", 2))])
