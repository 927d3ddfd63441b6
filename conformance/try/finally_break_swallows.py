# break in finally discards the exception.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_unwind_fblock
# since: 3.9
for i in 1, 2:
    try:
        raise KeyError
    finally:
        break
print(i)
