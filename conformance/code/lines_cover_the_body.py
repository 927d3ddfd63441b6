# co_lines names the lines that have code.
# level: language
# needs: comprehensions, sets, builtin compile, builtin sorted
# exercises: code_linesiterator
# since: 3.10
c = compile("a = 1\n\n# note\nb = 2\n", "f", "exec")
print(sorted({line for _, _, line in c.co_lines() if line}))
