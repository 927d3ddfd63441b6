//! The arguments of the opcodes that choose among a few operations.

macro_rules! arguments {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $value:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum $name {
            $($variant = $value,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            #[inline(always)]
            pub const fn from_oparg(oparg: usize) -> Option<Self> {
                match oparg {
                    $($value => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    )*};
}

arguments! {
    /// Of `BINARY_OP`.
    BinaryOp {
        Add = 0,
        And = 1,
        FloorDivide = 2,
        Lshift = 3,
        MatrixMultiply = 4,
        Multiply = 5,
        Remainder = 6,
        Or = 7,
        Power = 8,
        Rshift = 9,
        Subtract = 10,
        TrueDivide = 11,
        Xor = 12,
        InplaceAdd = 13,
        InplaceAnd = 14,
        InplaceFloorDivide = 15,
        InplaceLshift = 16,
        InplaceMatrixMultiply = 17,
        InplaceMultiply = 18,
        InplaceRemainder = 19,
        InplaceOr = 20,
        InplacePower = 21,
        InplaceRshift = 22,
        InplaceSubtract = 23,
        InplaceTrueDivide = 24,
        InplaceXor = 25,
        Subscr = 26,
    }

    /// Of `CALL_INTRINSIC_1`.
    Intrinsic1 {
        Invalid = 0,
        Print = 1,
        ImportStar = 2,
        StopiterationError = 3,
        AsyncGenWrap = 4,
        UnaryPositive = 5,
        ListToTuple = 6,
        Typevar = 7,
        Paramspec = 8,
        Typevartuple = 9,
        SubscriptGeneric = 10,
        Typealias = 11,
    }

    /// Of `CALL_INTRINSIC_2`.
    Intrinsic2 {
        Invalid = 0,
        PrepReraiseStar = 1,
        TypevarWithBound = 2,
        TypevarWithConstraints = 3,
        SetFunctionTypeParams = 4,
        SetTypeparamDefault = 5,
    }

    /// Of `LOAD_COMMON_CONSTANT`.
    CommonConstant {
        AssertionError = 0,
        NotImplementedError = 1,
        BuiltinTuple = 2,
        BuiltinAll = 3,
        BuiltinAny = 4,
    }

    /// Of `LOAD_SPECIAL`.
    SpecialMethod {
        Enter = 0,
        Exit = 1,
        Aenter = 2,
        Aexit = 3,
    }

    /// Of `CONVERT_VALUE`.
    Conversion {
        Str = 1,
        Repr = 2,
        Ascii = 3,
    }

    /// Of `SET_FUNCTION_ATTRIBUTE`.
    FunctionAttribute {
        Defaults = 1,
        Kwdefaults = 2,
        Annotations = 4,
        Closure = 8,
        Annotate = 16,
    }

    /// The low two bits of the argument of `RESUME`.
    ResumeAt {
        FuncStart = 0,
        AfterYield = 1,
        AfterYieldFrom = 2,
        AfterAwait = 3,
    }
}
