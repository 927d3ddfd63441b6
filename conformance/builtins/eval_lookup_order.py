# eval looks in the locals, then the globals, then the builtins.
# level: language
# needs: builtin eval, builtin len
# exercises: LOAD_NAME
# since: 3.9
print(eval("a, b, len('x')", {"a": "g", "b": "g"}, {"a": "l"}))
