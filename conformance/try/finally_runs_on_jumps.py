# `finally` runs on `continue`, `break` and `return`.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    for action in "continue", "break":
        try:
            if action == "continue":
                continue
            break
        finally:
            print(action)
    try:
        return "value"
    finally:
        print("return")
print(f())
