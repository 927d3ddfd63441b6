# Appending in place never changes a string that is held elsewhere.
def f():
    text, kept = "", []
    for letter in "abcdeé€😀":
        text += letter
        if len(text) % 3 == 0:
            kept.append(text)
    return text, kept
print(f())
