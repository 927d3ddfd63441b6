# input drops one newline, accepts bytes, and refuses other results.
# level: detail
# needs:
# exercises: PyFile_GetLine
# since:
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
