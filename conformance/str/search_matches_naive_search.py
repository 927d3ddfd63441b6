# find, rfind and count agree with slicing for every short needle.
# level: language
# needs: comprehensions, slices, builtin len, builtin range
# exercises: FASTSEARCH
# since: 3.9
text = "abaababaabaab"
wrong = 0
for i in range(len(text)):
    for j in range(i + 1, len(text) + 1):
        for needle in text[i:j], text[i:j] + "b":
            hits = [k for k in range(len(text)) if text[k : k + len(needle)] == needle] or [-1]
            wrong += (text.find(needle), text.rfind(needle)) != (hits[0], hits[-1])
print(wrong, text.count("aba"))
