# A shift ends at a minus, at another character or at the end.
# level: language
# needs: bytes
# exercises: PyUnicode_DecodeUTF7Stateful
# since: 3.9
print(b"+IKw-a +IKw. +- +2D3eAA- +IKw".decode("utf-7"))
