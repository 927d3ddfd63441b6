# Only the first iterable is evaluated at once.
# level: language
# needs:
# exercises: codegen_genexp
# since:
def note(text, value):
    print(text)
    return value
g = (note("item", b) for a in note("first", [1]) for b in note("second", [2]))
print("made")
print(list(g))
