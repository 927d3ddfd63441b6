# Appending in place never changes a string that is held elsewhere.
# level: detail
# needs:
# exercises: BINARY_OP_INPLACE_ADD_UNICODE
# since:
def f():
    text, kept = "", []
    for letter in "abcdeé€😀":
        text += letter
        if len(text) % 3 == 0:
            kept.append(text)
    return text, kept
print(f())
