# Each link of a chain of calls has the line and columns of its own name.
# level: detail
# needs:
# exercises: positionsiter_next
# since:
code = compile("(first\n  .second()\n\n\n\n  .third)", "<case>", "eval")
print(list(code.co_lines()))
print(list(dict.fromkeys(code.co_positions())))
