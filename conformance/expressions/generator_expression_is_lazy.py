# Only the first iterable is evaluated at once.
# level: language
# needs: functions, generator-expressions, builtin list
# exercises: codegen_genexp
# since: 3.9
def note(text, value):
    print(text)
    return value
g = (note("item", b) for a in note("first", [1]) for b in note("second", [2]))
print("made")
print(list(g))
