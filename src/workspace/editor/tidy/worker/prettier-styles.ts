export * as plugin from 'prettier/plugins/postcss';
