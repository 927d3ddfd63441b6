# input drops one newline, accepts bytes, and refuses other results.
# level: detail
# needs: classes, exceptions, bytes, slices, import sys, builtin EOFError, builtin TypeError, builtin input, builtin repr
# exercises: PyFile_GetLine
# since: 3.9
import sys
class In:
    readline = ["a\n\n", b"b\n", "c", b"", 1][::-1].pop
sys.stdin = In()
print(repr(input()), input(), input())
try:
    input()
except EOFError as e:
    print(e)
try:
    input()
except TypeError as e:
    print(e)
