import { needing } from './toolchains.js';

export const DOTNET_ENV = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
  // Its processes end before optimising them pays.
  DOTNET_TC_CallCounting: '0',
  MSBUILDDISABLENODEREUSE: '1',
  UseSharedCompilation: 'false',
};

// Unlike `--list-sdks`, this fails where only the runtime is installed.
export const withDotnet = needing('dotnet --version');

/** With no package source, a restore contacts nothing. */
export const OFFLINE = {
  '.gitignore': 'bin/\nobj/\n',
  'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>',
};

export const csproj = (properties = '', items = '') => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <NuGetAudit>false</NuGetAudit>
    <UseAppHost>false</UseAppHost>
    ${properties}
  </PropertyGroup>
  <ItemGroup>${items}</ItemGroup>
</Project>
`;

/** A project that the SDK's own VSTest runs without any package: it is its own test adapter. */
export const vstestProject = (name, passes) => ({
  'Shop.csproj': csproj(
    `<IsTestProject>true</IsTestProject>
    <AssemblyName>Shop.TestAdapter</AssemblyName>
    <Nullable>enable</Nullable>
    <GenerateDependencyFile>false</GenerateDependencyFile>`,
    `<Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" Private="false" />`,
  ),
  'Shop.Tests/Adapter.cs': `using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

[FileExtension(".dll"), DefaultExecutorUri(Id), ExtensionUri(Id)]
public class Adapter : ITestDiscoverer, ITestExecutor
{
    const string Id = "executor://shop";
    public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink k) {}
    public void RunTests(IEnumerable<TestCase>? tests, IRunContext? context, IFrameworkHandle? handle) {}
    public void Cancel() {}
    public void RunTests(IEnumerable<string>? sources, IRunContext? context, IFrameworkHandle? handle) =>
        handle!.RecordResult(new TestResult(new TestCase("${name}", new Uri(Id), sources!.First()))
        {
            Outcome = ${passes} ? TestOutcome.Passed : TestOutcome.Failed,
            Duration = TimeSpan.FromMilliseconds(2),
        });
}
`,
});
