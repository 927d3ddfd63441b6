# A shift ends at a minus, at another character or at the end.
# level: language
# needs:
# exercises: PyUnicode_DecodeUTF7Stateful
# since:
print(b"+IKw-a +IKw. +- +2D3eAA- +IKw".decode("utf-7"))
