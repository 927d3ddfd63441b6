# String patterns may be joined, and differ from bytes.
# level: language
# needs: bytes, match
# exercises: literal_pattern
# since: 3.10
for x in "ab", b"ab":
    match x:
        case b"ab":
            print("bytes")
        case "a" 'b':
            print("text")
