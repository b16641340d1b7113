/* One piece of code and constants, which starts with its entry and runs from any address. */
ENTRY(entry)
SECTIONS {
    .text 0 : { KEEP(*(.entry)) *(.text*) *(.rodata*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
