# An optimised tree has formats, __debug__ and pattern literals rewritten, and arithmetic left alone.
# level: detail
# needs: complex, match, builtin compile
# exercises: _PyAST_Preprocess
# since: 3.14
for source in "'%5s' % (a,)", "__debug__", "1 + 2":
    print(compile(source, "f", "eval", 0x8400).body)
print(compile("match v:\n case -1 + 2j: 0", "f", "exec", 0x8400).body[0].cases[0].pattern.value.value)
