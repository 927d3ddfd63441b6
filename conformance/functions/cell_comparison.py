# Cells compare by their contents, and an empty one is least.
# level: detail
# needs: lambda, exceptions, floats, builtin ValueError, builtin type
# exercises: cell_richcompare
# since: 3.9
Cell = type((lambda a: lambda: a)(1).__closure__[0])
print(Cell(1) == Cell(1.0), Cell(1) < Cell(2), Cell() < Cell(0), Cell() == Cell(), Cell(1) == 1)
try:
    Cell().cell_contents
except ValueError as refusal:
    print(refusal)
