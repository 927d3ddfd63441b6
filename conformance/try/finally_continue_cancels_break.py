# continue in finally overrides break.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
for i in 1, 2:
    try:
        break
    finally:
        print(i)
        continue
else:
    print("else")
