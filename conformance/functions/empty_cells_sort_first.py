# Cells compare by contents, with an empty one first.
# level: detail
# needs: lambda, exceptions, builtin TypeError, builtin ValueError, builtin hash, builtin repr, builtin type
# exercises: cell_compare_impl
# since: 3.9
Cell = type((lambda x: lambda: x)(0).__closure__[0])
print(Cell() < Cell(None), Cell() == Cell(), Cell(1) >= Cell(2), Cell(1) == 1, repr(Cell()).split(": ")[1])
try:
    Cell().cell_contents
except ValueError as e:
    print(e)
try:
    Cell(1, 2)
except TypeError as e:
    print(e)
try:
    hash(Cell())
except TypeError as e:
    print(e)
