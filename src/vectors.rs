//! Compiles a function for each vector unit of x86-64, and chooses among them at run time.
//!
//! Only what is inlined into the function gets the unit. Other targets have one version.

macro_rules! with_avx2 {
    ($function:item) => {
        #[cfg_attr(
            not(baseline_only),
            multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))
        )]
        $function
    };
}

/// AVX-512 needs Rust 1.89. Asking for `vpopcntdq` leaves out the first chips, which it slows down.
macro_rules! with_widest_vectors {
    ($function:item) => {
        #[rustversion::before(1.89)]
        with_avx2!($function);

        #[rustversion::since(1.89)]
        #[cfg_attr(
            not(baseline_only),
            multiversion::multiversion(targets(
                "x86_64+avx512bw+avx512vl+avx512vpopcntdq+bmi1+bmi2+popcnt",
                "x86_64+avx2+bmi1+bmi2+popcnt"
            ))
        )]
        $function
    };
}
