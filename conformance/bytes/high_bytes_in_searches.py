# Bytes above 0x7f are searched, stripped and split as any other.
# level: language
# needs: bytes
# exercises: find_char
# since: 3.9
b = b"\xff\x80a\x80\xff"
print(b.find(0x80), b.rfind(b"\xff"), b.strip(b"\x80\xff"), b.split(b"\x80"))
