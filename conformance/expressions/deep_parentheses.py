# Fifty levels of brackets are allowed.
# level: language
# needs:
# exercises: group
# since:
print(eval("(" * 50 + "1" + ")" * 50), len(str(eval("[" * 50 + "]" * 50))))
