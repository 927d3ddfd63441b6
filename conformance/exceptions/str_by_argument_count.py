# str is empty, the one argument, or the tuple.
# level: language
# needs: builtin Exception, builtin str
# exercises: BaseException_str
# since: 3.9
print([str(Exception()), str(Exception("a")), str(Exception(1)), str(Exception("a", 2))])
