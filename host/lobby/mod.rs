//! Menus, accounts, settings and reports: one model, which both interactive front ends draw.

mod page;
