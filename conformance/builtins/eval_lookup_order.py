# eval looks in the locals, then the globals, then the builtins.
# level: language
# needs:
# exercises: LOAD_NAME
# since:
print(eval("a, b, len('x')", {"a": "g", "b": "g"}, {"a": "l"}))
