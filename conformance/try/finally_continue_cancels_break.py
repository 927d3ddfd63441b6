# continue in finally overrides break.
# level: language
# needs: loop-else, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
for i in 1, 2:
    try:
        break
    finally:
        print(i)
        continue
else:
    print("else")
