# Without a terminal, input writes its prompt to sys.stdout and reads a line from sys.stdin.
# level: detail
# needs: exceptions, import io, import sys, builtin EOFError, builtin input, builtin repr
# exercises: builtin_input_impl
# since: 3.9
import io
import sys

sys.stdin = io.StringIO("a\nb")
print(repr(input(1)), repr(input()))
try:
    input()
except EOFError as end:
    print(end)
