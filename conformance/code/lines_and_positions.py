# Each link of a chain of calls has the line and columns of its own name.
# level: detail
# needs: builtin compile, builtin dict, builtin list
# exercises: positionsiter_next
# since: 3.12
code = compile("(first\n  .second()\n\n\n\n  .third)", "<case>", "eval")
print(list(code.co_lines()))
print(list(dict.fromkeys(code.co_positions())))
