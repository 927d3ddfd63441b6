# Appending in place never changes a string that is held elsewhere.
# level: detail
# needs: functions, builtin len
# exercises: BINARY_OP_INPLACE_ADD_UNICODE
# since: 3.9
def f():
    text, kept = "", []
    for letter in "abcdeé€😀":
        text += letter
        if len(text) % 3 == 0:
            kept.append(text)
    return text, kept
print(f())
