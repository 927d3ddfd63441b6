# co_lines names the lines that have code.
# level: language
# needs:
# exercises: code_linesiterator
# since:
c = compile("a = 1\n\n# note\nb = 2\n", "f", "exec")
print(sorted({line for _, _, line in c.co_lines() if line}))
