# `finally` runs on `continue`, `break` and `return`.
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
