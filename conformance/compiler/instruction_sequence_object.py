# An InstructionSequence resolves its labels when it lists its instructions.
# level: detail
# needs: lambda, keyword-arguments, exceptions, comprehensions, import opcode, builtin TypeError, builtin len, builtin object
# exercises: InstructionSequenceType_get_instructions_impl, InstructionSequenceType_add_nested_impl
# since: 3.14
from opcode import opmap
[cls] = [it for it in object.__subclasses__() if it.__name__ == "InstructionSequence"]
sequence = cls()
label = sequence.new_label()
sequence.addop(opmap["JUMP"], label, 1, 2, 3, 4)
sequence.addop(opmap["NOP"], 0, 5, 6, 7, 8)
sequence.use_label(label)
print(label, sequence.get_instructions(), sequence.get_instructions()[0])
sequence.add_nested(cls())
print(len(sequence.get_nested()))
for call in lambda: sequence.add_nested(1), lambda: cls(1), lambda: cls(a=1):
    try:
        call()
    except TypeError as error:
        print(error)
