# Fifty levels of brackets are allowed.
# level: language
# needs: builtin eval, builtin len, builtin str
# exercises: group
# since: 3.9
print(eval("(" * 50 + "1" + ")" * 50), len(str(eval("[" * 50 + "]" * 50))))
