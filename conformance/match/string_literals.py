# String patterns may be joined, and differ from bytes.
# level: language
# needs:
# exercises: literal_pattern
# since:
for x in "ab", b"ab":
    match x:
        case b"ab":
            print("bytes")
        case "a" 'b':
            print("text")
