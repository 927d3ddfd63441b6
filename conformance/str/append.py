# `+=` on a string leaves other references, and the hash of the result, correct.
# level: language
# needs: functions, builtin ascii, builtin hash, builtin list
# exercises: PyUnicode_Append
# since: 3.9
def grow(pieces):
    text, seen = "", []
    for piece in pieces:
        text += piece
        hash(text)
        text += "."
        seen.append(hash(text) == hash("".join(list(text))))
    kept = text
    text += "!"
    return ascii(kept), ascii(text), seen

print(grow(["ab", "é", "c", "€", "é", "😀", "€"]))
