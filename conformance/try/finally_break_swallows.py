# break in finally discards the exception.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
for i in 1, 2:
    try:
        raise KeyError
    finally:
        break
print(i)
