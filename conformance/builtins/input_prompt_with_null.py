# On a terminal, input refuses a prompt with a null character.
# level: detail
# needs: exceptions, bytes, import os, import sys, builtin ValueError, builtin input, builtin repr
# exercises: builtin_input_impl
# since: 3.13
import os, sys
master, slave = os.openpty()
os.write(master, b"line\n")
saved = os.dup(1)
os.dup2(slave, 0)
os.dup2(slave, 1)
try:
    result = input("a\0b")
except ValueError as error:
    result = error
os.dup2(saved, 1)
print(repr(result))
